package mark

import (
	"path"
	"strings"
)

// This file knows an export that is given again, under another name or with a few more files.
// A name such as "ann" may be anybody's in another export, but in the same one it is the same student.

// repeatsAmong returns, for each upload, the earlier ones that it repeats.
func repeatsAmong(uploads []Upload) [][]int {
	contents, repeated := make([]map[string]bool, len(uploads)), make([][]int, len(uploads))
	for i, u := range uploads {
		contents[i] = u.contents()
		for earlier := range i {
			if isMostlyTheSame(contents[earlier], contents[i]) {
				repeated[i] = append(repeated[i], earlier)
			}
		}
	}
	return repeated
}

// contents returns each file's place inside the upload, together with its sum.
func (u Upload) contents() map[string]bool {
	paths := make([]string, len(u.Files))
	for i, f := range u.Files {
		paths[i] = f.Path
	}
	contents := map[string]bool{}
	for i, place := range inside(paths) {
		contents[place+" "+u.Files[i].Sum] = true
	}
	return contents
}

// isMostlyTheSame reports whether one upload has at least half of the other.
func isMostlyTheSame(a, b map[string]bool) bool {
	shared := 0
	for file := range a {
		if b[file] {
			shared++
		}
	}
	return len(a)+len(b) == 0 || shared > 0 && 2*shared >= min(len(a), len(b))
}

// placesInside returns where each student is inside their upload. No two get the same place.
func placesInside(students []Student) []string {
	paths := make([]string, len(students))
	for i, s := range students {
		paths[i] = s.Place
	}
	places, isTaken := inside(paths), map[string]bool{}
	if len(places) == 1 { // Their place may be the download itself.
		return []string{withoutCopyNumber(places[0])}
	}
	for i := range places {
		for isTaken[places[i]] { // An archive can list one path twice.
			places[i] += "/"
		}
		isTaken[places[i]] = true
	}
	return places
}

// inside takes from some paths the folders that they all are in.
func inside(paths []string) []string {
	if len(paths) == 0 {
		return nil
	}
	common, _ := path.Split(paths[0])
	for _, p := range paths {
		for !strings.HasPrefix(p, common) {
			common, _ = path.Split(strings.TrimSuffix(common, "/"))
		}
	}
	rest := make([]string, len(paths))
	for i, p := range paths {
		rest[i] = p[len(common):]
	}
	return rest
}

// withoutCopyNumber turns "lab (1).zip", as a browser names a second download, into "lab.zip".
func withoutCopyNumber(name string) string {
	extension := path.Ext(name)
	stem, isBracketed := strings.CutSuffix(strings.TrimSuffix(name, extension), ")")
	stem, isNumbered := strings.CutSuffix(strings.TrimRight(stem, "0123456789"), "(")
	if !isBracketed || !isNumbered {
		return name
	}
	return strings.TrimSpace(stem) + extension
}
