package catalogue

import "slide2048/internal/examine/edit"

// This file writes the code by which an edit sets a whole array.

// fourInts is the type of a column, and of the four counts.
const fourInts = "[4 x i32]"

func fillWithZeros(code *edit.Code, v *edit.Variable) {
	code.Do("call void @__m_clear(ptr %s, i32 %s)", v.Address, sizeOf(v.Type))
}

// fillWithFours is for counts that go down with each tile.
func fillWithFours(code *edit.Code, counts *edit.Variable) {
	code.Do("store %s [i32 4, i32 4, i32 4, i32 4], ptr %s", fourInts, counts.Address)
}

// copyWhole copies an array or a struct from one address to another.
func copyWhole(code *edit.Code, irType, from, to string) {
	code.Do("call void @__m_copy_whole(ptr %s, ptr %s, i32 %s)", to, from, sizeOf(irType))
}

func sizeOf(irType string) string {
	return "ptrtoint (ptr getelementptr (" + irType + ", ptr null, i32 1) to i32)"
}
