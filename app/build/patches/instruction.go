package patches

import (
	"bytes"
	"fmt"
	"slices"
)

const (
	opUnreachable, opNop, opBlock, opLoop, opIf, opElse = 0x00, 0x01, 0x02, 0x03, 0x04, 0x05
	opTry, opRethrow, opEnd, opDelegate, opCatchAll     = 0x06, 0x09, 0x0b, 0x18, 0x19
	opBr, opBrIf, opBrTable, opReturn                   = 0x0c, 0x0d, 0x0e, 0x0f
	opCall, opCallIndirect, opDrop, opSelect            = 0x10, 0x11, 0x1a, 0x1b
	opTypedSelect, opLocalGet, opLocalSet, opTableSet   = 0x1c, 0x20, 0x21, 0x26
	opFirstLoad, opStoreByte, opLastStore               = 0x28, 0x3a, 0x3e
	opMemorySize, opI32Const, opI64Const                = 0x3f, 0x41, 0x42
	opF32Const, opF64Const, opFirstSum, opLastSum       = 0x43, 0x44, 0x45, 0xc4
	opRefNull, opRefIsNull, opRefFunc, opPrefixed       = 0xd0, 0xd1, 0xd2, 0xfc
)

// prefixedImmediates covers conversions, memory.copy and memory.fill, and a table's grow, size and fill.
// Instructions that name a data segment are unknown on purpose, as the segments are rearranged.
var prefixedImmediates = map[int]int{0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 10: 2, 11: 1, 15: 1, 16: 1, 17: 1}

type instruction struct {
	op         byte
	immediates []int
	encoded    []byte
}

func (i instruction) is(op byte, immediates ...int) bool {
	return i.op == op && slices.Equal(i.immediates, immediates)
}

// splitBody parts a function's locals from its instructions.
func splitBody(body []byte) (locals, code []byte) {
	rest := bytes.NewBuffer(body)
	for range number(rest) { // each a count and a type
		number(rest)
		rest.Next(1)
	}
	return body[:len(body)-rest.Len()], rest.Bytes()
}

// eachInstruction refuses an instruction that it does not know, as it could not tell where the next begins.
func eachInstruction(code []byte, visit func(instruction)) error {
	for rest := bytes.NewBuffer(code); rest.Len() > 0; {
		from := rest.Bytes()
		next := instruction{op: rest.Next(1)[0]}
		count, known := immediates(next.op, rest)
		if !known {
			return fmt.Errorf("unknown wasm instruction % x", from[:len(from)-rest.Len()])
		}
		for range count {
			next.immediates = append(next.immediates, number(rest))
		}
		next.encoded = from[:len(from)-rest.Len()]
		visit(next)
	}
	return nil
}

// immediates says how many numbers follow an opcode, and consumes whatever else does.
func immediates(op byte, code *bytes.Buffer) (count int, known bool) {
	switch {
	case op == opUnreachable, op == opNop, op == opElse, op == opEnd, op == opReturn, op == opCatchAll,
		op == opDrop, op == opSelect, op >= opFirstSum && op <= opLastSum, op == opRefIsNull:
		return 0, true
	case op >= opBlock && op <= opRethrow, op == opBr, op == opBrIf, op == opCall, op == opDelegate,
		op >= opLocalGet && op <= opTableSet, op >= opMemorySize && op <= opI64Const, op == opRefNull, op == opRefFunc:
		return 1, true
	case op == opCallIndirect, op == opTypedSelect, op >= opFirstLoad && op <= opLastStore:
		return 2, true
	case op == opBrTable:
		return number(code) + 1, true // and the default
	case op == opF32Const:
		code.Next(4)
		return 0, true
	case op == opF64Const:
		code.Next(8)
		return 0, true
	case op == opPrefixed:
		count, known = prefixedImmediates[number(code)]
	}
	return count, known
}
