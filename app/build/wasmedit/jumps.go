package wasmedit

import (
	"bytes"
	"slices"
)

// The instructions that matter here, or that have immediates.
const (
	opBlock, opLoop, opIf, opEnd           = 0x02, 0x03, 0x04, 0x0b
	opBr, opBrIf, opBrTable                = 0x0c, 0x0d, 0x0e
	opCall, opCallIndirect                 = 0x10, 0x11
	opLocalGet, opLocalSet, opGlobalSet    = 0x20, 0x21, 0x24
	opFirstLoad, opLastStore               = 0x28, 0x3e
	opMemorySize, opI32Const, opI64Const   = 0x3f, 0x41, 0x42
	opF32Const, opF64Const, opPrefixed     = 0x43, 0x44, 0xfc
	prefixedMemoryCopy, prefixedMemoryFill = 10, 11
)

// ShortenJumps speeds up a module from Go's compiler.
//
// So that a goroutine can resume anywhere, Go wraps each function in a loop
// that starts with a table of branches, and makes every jump by storing its
// target in local 0 and going round that loop. Browsers take each of those for
// a hot loop, and spend start-up optimising code that runs once. A jump forward
// can leave the enclosing block directly, and this makes it do so.
func ShortenJumps(module []byte) []byte {
	return editEntries(module, codeSection, func(functions *bytes.Buffer) []byte {
		body := shortenJumps(functions.Next(number(functions)))
		return append(appendNumber(nil, len(body)), body...)
	})
}

type instruction struct {
	op         byte
	immediates []int
	start      int // where it begins in the output
}

func shortenJumps(body []byte) []byte {
	code := bytes.NewBuffer(body)
	for range number(code) { // the locals: each a count and a type
		number(code)
		code.Next(1)
	}
	out := bytes.Clone(body[:len(body)-code.Len()])

	// Blocks are known by their depth. The table's are those from loop+1 to lastOpen.
	depth, loop, tableDepth, lastOpen := 0, -1, 0, 0
	var table []int
	var beforeLast, last instruction
	for code.Len() > 0 {
		encoded := code.Bytes()
		next := read(code)
		next.start, out = len(out), append(out, encoded[:len(encoded)-code.Len()]...)
		switch next.op {
		case opBlock, opIf, opLoop:
			if depth++; next.op == opLoop && table == nil {
				loop = depth
			}
		case opEnd:
			depth--
			lastOpen = min(lastOpen, depth)
		case opBrTable:
			if table == nil && last.is(opLocalGet, 0) {
				table, tableDepth, lastOpen = next.immediates, depth, depth
			}
		case opBr:
			if table != nil && depth-next.immediates[0] == loop && beforeLast.op == opI32Const && last.is(opLocalSet, 0) {
				if target := tableDepth - table[min(beforeLast.immediates[0], len(table)-1)]; target > loop && target <= lastOpen {
					out = appendNumber(append(out[:beforeLast.start], opBr), depth-target)
				}
			}
		}
		beforeLast, last = last, next
	}
	return out
}

func (i instruction) is(op byte, immediates ...int) bool {
	return i.op == op && slices.Equal(i.immediates, immediates)
}

func read(code *bytes.Buffer) instruction {
	next, count := instruction{op: code.Next(1)[0]}, 0
	switch op := next.op; {
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
		count = 1
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		count = 2
	case op == opBrTable:
		count = number(code) + 1 // and the default
	case op == opF32Const:
		code.Next(4)
	case op == opF64Const:
		code.Next(8)
	case op == opPrefixed:
		count = map[int]int{prefixedMemoryCopy: 2, prefixedMemoryFill: 1}[number(code)]
	}
	for range count {
		next.immediates = append(next.immediates, number(code))
	}
	return next
}
