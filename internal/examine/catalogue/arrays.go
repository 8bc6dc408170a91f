package catalogue

import "slide2048/internal/examine/edit"

// This file writes the code by which an edit sets a whole array.

// fourInts is the type of a column, and of the four counts.
const fourInts = "[4 x i32]"

func fillWithZeros(code *edit.Code, v *edit.Variable) {
	code.Do("call void @__m_clear(ptr %s, i32 ptrtoint (ptr getelementptr (%s, ptr null, i32 1) to i32))", v.Address, v.Type)
}

// fillWithFours is for counts that go down with each tile.
func fillWithFours(code *edit.Code, counts *edit.Variable) {
	code.Do("store %s [i32 4, i32 4, i32 4, i32 4], ptr %s", fourInts, counts.Address)
}

func copyArray(code *edit.Code, from *edit.Variable, to string) {
	code.Do("store %s %s, ptr %s", from.Type, code.Compute("load %s, ptr %s", from.Type, from.Address), to)
}
