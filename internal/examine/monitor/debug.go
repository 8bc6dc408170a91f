package monitor

import (
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// This file reads Clang's debug information.

// scopesOf lists the blocks around a location, and last its function.
func scopesOf(location ir.Node) (scopes []string) {
	for scope := location.Node("scope"); scope.ID != ""; scope = scope.Node("scope") {
		scopes = append(scopes, scope.ID)
		if scope.Kind == ir.Subprogram {
			break
		}
	}
	return scopes
}

func typeOf(n ir.Node) Type {
	t := Type{Size: n.Int("size") / 8}
	switch tag := n.Field("tag"); {
	case n.Kind == ir.BasicType:
		t.IsInteger = n.Field("encoding") != "DW_ATE_float"
	case tag == "DW_TAG_typedef", tag == "DW_TAG_const_type", tag == "DW_TAG_volatile_type", tag == "DW_TAG_enumeration_type":
		return typeOf(n.Node("baseType"))
	case tag == "DW_TAG_array_type":
		t = typeOf(n.Node("baseType"))
		for _, dimension := range slices.Backward(n.Node("elements").List()) {
			t = Type{Size: t.Size * dimension.Int("count"), Element: new(t)}
		}
	case (tag == "DW_TAG_structure_type" || tag == "DW_TAG_class_type") && strings.HasPrefix(n.Node("file").Field("filename"), "main.c"):
		for _, member := range n.Node("elements").List() {
			if member.Field("tag") == "DW_TAG_member" && member.Int("size") > 0 {
				t.Members = append(t.Members, memberOf(member))
			}
		}
	}
	return t
}

func memberOf(n ir.Node) Member {
	return Member{Name: n.Field("name"), Line: n.Int("line"), Offset: n.Int("offset") / 8, Type: typeOf(n.Node("baseType"))}
}
