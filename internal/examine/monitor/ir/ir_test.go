package ir

import (
	"fmt"
	"strings"
	"testing"
)

const module = `@stdin = external constant ptr, align 4
@map = internal global [2 x i32] [i32 1, i32 2], align 4, !dbg !0

define noundef i32 @f(ptr noundef byval(%struct.G) align 4 %g, i32 %n) #0 !dbg !2 {
entry:
    #dbg_declare(ptr %g, !1, !DIExpression(), !3)
  store volatile i32 7, ptr getelementptr inbounds ([2 x i32], ptr @map, i32 0, i32 1), align 4, !dbg !3
  %call = call i32 (ptr, ...) @scanf(ptr noundef @.str, i32 noundef 5) #1, !dbg !3
  %cmp = icmp slt i32 %call, %n
  %wide = zext i1 %cmp to i32
  switch i32 %wide, label %entry [
    i32 1, label %entry
  ], !dbg !3

9:                                                ; preds = %entry
  br i1 %cmp, label %entry, label %9, !dbg !3, !llvm.loop !4
}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "\E5\9C\96, 1", line: 5)
!2 = distinct !DISubprogram(name: "f")
!3 = !DILocation(line: 6, column: 11, scope: !2)
!4 = distinct !{!4, !3}
`

func TestParse(t *testing.T) {
	m := Parse(module)
	var got strings.Builder
	for _, g := range m.Globals {
		fmt.Fprintln(&got, g.Name, g.Linkage, g.Initialiser, g.Debug.Field("name"), g.Debug.Int("line"))
	}
	for _, f := range m.Functions {
		fmt.Fprintln(&got, f.Name, f.Parameters, f.Debug.Field("name"))
		for _, in := range f.Instructions() {
			fmt.Fprintln(&got, in.Location.Int("line"), len(in.Loop.List()), in.Result+"="+in.Op+in.Callee, in.Operands)
		}
	}
	const want = `@map internal [2 x i32] [i32 1, i32 2] 圖, 1 5
@f [ptr %g i32 %n] f
0 0 %entry=label []
0 0 =declare [ptr %g !1 !1 !DIExpression() !DIExpression() !3 !3]
6 0 =store [i32 7 ptr getelementptr inbounds ([2 x i32], ptr @map, i32 0, i32 1)]
6 0 %call=call@scanf [ptr @.str i32 5]
0 0 %cmp=icmp [i32 %call %n %n]
0 0 %wide=zext [i1 %cmp]
6 0 =switch [i32 %wide]
0 0 %9=label []
6 2 =br [i1 %cmp label %entry label %9]
`
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
}

func TestHasTangledLoop(t *testing.T) {
	const loop = `define void @f(i1 %c) {
entry:
  br i1 %c, label %head, label %SECOND
head:                                 ; preds = %entry
  br i1 %c, label %body, label %end
body:
  switch i32 0, label %head [
    i32 1, label %body
  ]
end:
  ret void
}
`
	for second, want := range map[string]bool{"head": false, "end": false, "body": true} {
		if got := HasTangledLoop(strings.Replace(loop, "SECOND", second, 1)); got != want {
			t.Errorf("with a way from the entry to %s: got %v", second, got)
		}
	}
}
