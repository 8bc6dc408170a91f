; What "clang -cc1 -debug-info-kind=constructor -emit-llvm" makes of this main.c:
;
;   1  int i, row[4];
;   2  void clear(void) {
;   3      for (i = 0; i < 4; i++)
;   4          row[i] = 0;
;   5  }
;   6  int main(void) {
;   7      for (i = 0; i < 2; i++)
;   8          clear();
;   9  }

; ModuleID = 'main.c'
source_filename = "main.c"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-wasip1"

@i = global i32 0, align 4, !dbg !0
@row = global [4 x i32] zeroinitializer, align 16, !dbg !5

@__main_void = hidden alias i32 (), ptr @main

; Function Attrs: noinline nounwind optnone
define void @clear() #0 !dbg !14 {
entry:
  store i32 0, ptr @i, align 4, !dbg !17
  br label %for.cond, !dbg !19

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr @i, align 4, !dbg !20
  %cmp = icmp slt i32 %0, 4, !dbg !22
  br i1 %cmp, label %for.body, label %for.end, !dbg !23

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr @i, align 4, !dbg !24
  %arrayidx = getelementptr inbounds [4 x i32], ptr @row, i32 0, i32 %1, !dbg !25
  store i32 0, ptr %arrayidx, align 4, !dbg !26
  br label %for.inc, !dbg !25

for.inc:                                          ; preds = %for.body
  %2 = load i32, ptr @i, align 4, !dbg !27
  %inc = add nsw i32 %2, 1, !dbg !27
  store i32 %inc, ptr @i, align 4, !dbg !27
  br label %for.cond, !dbg !28, !llvm.loop !29

for.end:                                          ; preds = %for.cond
  ret void, !dbg !31
}

; Function Attrs: noinline nounwind optnone
define i32 @main() #0 !dbg !32 {
entry:
  %retval = alloca i32, align 4
  store i32 0, ptr %retval, align 4
  store i32 0, ptr @i, align 4, !dbg !35
  br label %for.cond, !dbg !37

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr @i, align 4, !dbg !38
  %cmp = icmp slt i32 %0, 2, !dbg !40
  br i1 %cmp, label %for.body, label %for.end, !dbg !41

for.body:                                         ; preds = %for.cond
  call void @clear(), !dbg !42
  br label %for.inc, !dbg !42

for.inc:                                          ; preds = %for.body
  %1 = load i32, ptr @i, align 4, !dbg !43
  %inc = add nsw i32 %1, 1, !dbg !43
  store i32 %inc, ptr @i, align 4, !dbg !43
  br label %for.cond, !dbg !44, !llvm.loop !45

for.end:                                          ; preds = %for.cond
  %2 = load i32, ptr %retval, align 4, !dbg !47
  ret i32 %2, !dbg !47
}

attributes #0 = { noinline nounwind optnone "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!11, !12}
!llvm.ident = !{!13}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "i", scope: !2, file: !3, line: 1, type: !8, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, producer: "clang version 22.1.6", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "main.c", directory: "/")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "row", scope: !2, file: !3, line: 1, type: !7, isLocal: false, isDefinition: true)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, size: 128, elements: !9)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{!10}
!10 = !DISubrange(count: 4)
!11 = !{i32 2, !"Debug Info Version", i32 3}
!12 = !{i32 1, !"wchar_size", i32 4}
!13 = !{!"clang version 22.1.6"}
!14 = distinct !DISubprogram(name: "clear", scope: !3, file: !3, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!15 = !DISubroutineType(types: !16)
!16 = !{null}
!17 = !DILocation(line: 3, column: 12, scope: !18)
!18 = distinct !DILexicalBlock(scope: !14, file: !3, line: 3, column: 5)
!19 = !DILocation(line: 3, column: 10, scope: !18)
!20 = !DILocation(line: 3, column: 17, scope: !21)
!21 = distinct !DILexicalBlock(scope: !18, file: !3, line: 3, column: 5)
!22 = !DILocation(line: 3, column: 19, scope: !21)
!23 = !DILocation(line: 3, column: 5, scope: !18)
!24 = !DILocation(line: 4, column: 13, scope: !21)
!25 = !DILocation(line: 4, column: 9, scope: !21)
!26 = !DILocation(line: 4, column: 16, scope: !21)
!27 = !DILocation(line: 3, column: 25, scope: !21)
!28 = !DILocation(line: 3, column: 5, scope: !21)
!29 = distinct !{!29, !23, !30}
!30 = !DILocation(line: 4, column: 18, scope: !18)
!31 = !DILocation(line: 5, column: 1, scope: !14)
!32 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 6, type: !33, scopeLine: 6, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!33 = !DISubroutineType(types: !34)
!34 = !{!8}
!35 = !DILocation(line: 7, column: 12, scope: !36)
!36 = distinct !DILexicalBlock(scope: !32, file: !3, line: 7, column: 5)
!37 = !DILocation(line: 7, column: 10, scope: !36)
!38 = !DILocation(line: 7, column: 17, scope: !39)
!39 = distinct !DILexicalBlock(scope: !36, file: !3, line: 7, column: 5)
!40 = !DILocation(line: 7, column: 19, scope: !39)
!41 = !DILocation(line: 7, column: 5, scope: !36)
!42 = !DILocation(line: 8, column: 9, scope: !39)
!43 = !DILocation(line: 7, column: 25, scope: !39)
!44 = !DILocation(line: 7, column: 5, scope: !39)
!45 = distinct !{!45, !41, !46}
!46 = !DILocation(line: 8, column: 15, scope: !36)
!47 = !DILocation(line: 9, column: 1, scope: !32)
