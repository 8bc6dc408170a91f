//go:build ignore

// Generate writes names.txt, by asking g++ about each name under each header.
// Run it with the g++ that a judge has: version 12.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"

	"slide2048/internal/examine/source"
)

var owners = map[string]string{
	"algorithm": `__gcd __lg all_of any_of copy copy_if count count_if equal fill fill_n find for_each lower_bound max max_element merge
		min min_element next_permutation partition remove_if replace reverse rotate search sort stable_partition stable_sort
		transform unique`,
	"array": "array", "bitset": "bitset", "cassert": "assert", "cctype": "isalpha isdigit isspace",
	"climits": "INT_MAX INT_MIN LLONG_MAX",
	"cmath":   "ceil fabs floor j0 j1 log log2 pow round sqrt y0 y1",
	"cstdint": "int32_t int64_t uint8_t uint16_t uint32_t uint64_t",
	"cstdio":  "EOF fflush fgets fprintf freopen getchar gets printf putchar puts scanf sprintf sscanf stdin stdout",
	"cstdlib": "abs atoi calloc exit free malloc qsort rand srand system",
	"cstring": "index memcmp memcpy memmove memset strcat strchr strcmp strcpy strlen strncmp strncpy strstr strtok",
	"ctime":   "clock time", "deque": "deque", "functional": "function", "iomanip": "setfill setw", "iostream": "cerr cin cout endl",
	"list": "list", "map": "map", "numeric": "accumulate gcd iota", "queue": "priority_queue queue", "set": "set",
	"sstream": "istringstream stringstream", "stack": "stack", "string": "getline stoi string to_string",
	"unordered_map": "unordered_map", "unordered_set": "unordered_set", "utility": "move pair swap", "vector": "vector",
}

var cHeaders = strings.Fields(`assert.h ctype.h float.h inttypes.h limits.h malloc.h math.h memory.h signal.h stdbool.h stddef.h
	stdint.h stdio.h stdlib.h string.h time.h unistd.h`)

func main() {
	rows := map[string]string{}
	for owner, names := range owners {
		for name := range strings.FieldsSeq(names) {
			rows[name] = name + " " + owner
		}
	}
	names, headers := slices.Sorted(maps.Keys(rows)), slices.Concat([]string{source.AllHeaders}, source.CPPHeaders, cHeaders)
	for _, header := range headers {
		probe := "#include <" + header + ">\nnamespace std {}\n"
		for i, name := range names {
			probe += fmt.Sprintf(
				"#ifndef %s\n#line %d\nnamespace a%[2]d { using std::%[1]s; }\nnamespace b%[2]d { using ::%[1]s; }\n#endif\n",
				name, 1000+2*i,
			)
		}
		cmd := exec.Command("g++", "-std=gnu++17", "-O2", "-fsyntax-only", "-w", "-x", "c++", "-")
		cmd.Stdin = strings.NewReader(probe)
		printed, err := cmd.CombinedOutput()
		if len(printed) == 0 { // No header has gets.
			log.Fatal(err)
		}
		fails := func(line int) bool { return strings.Contains(string(printed), fmt.Sprintf("<stdin>:%d:", line)) }
		for i, name := range names {
			if !fails(1000+2*i) || !fails(1001+2*i) {
				rows[name] += " " + header
			}
		}
	}
	table := "* " + strings.Join(headers, " ") + "\n"
	for _, name := range names {
		table += rows[name] + "\n"
	}
	if err := os.WriteFile("names.txt", []byte(table), 0o666); err != nil {
		log.Fatal(err)
	}
}
