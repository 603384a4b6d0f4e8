package patches

import (
	"bytes"
	"errors"
)

// shortenJumps speeds up a module from Go's compiler.
//
// So that a goroutine can resume anywhere, Go wraps each function in a loop
// that starts with a table of branches, and makes every jump by storing its
// target in local 0 and going round that loop. Browsers take each of those for
// a hot loop, and spend start-up optimising code that runs once. A jump forward
// can leave the enclosing block directly, and this makes it do so.
func shortenJumps(module []byte) ([]byte, error) {
	functions := bodies(module)
	for i, body := range functions {
		var err error
		if functions[i], err = shortenBody(body); err != nil {
			return nil, err
		}
	}
	return withBodies(module, functions), nil
}

func shortenBody(body []byte) ([]byte, error) {
	locals, code := splitBody(body)
	out := bytes.Clone(locals)

	// Blocks are known by their depth. The table's are those from loop+1 to lastOpen.
	depth, loop, tableDepth, lastOpen := 0, -1, 0, 0
	var table []int
	var beforeLast, last instruction
	var refusal error
	err := eachInstruction(code, func(next instruction) {
		out = append(out, next.encoded...)
		switch next.op {
		case opTry:
			refusal = errors.New("cannot follow jumps through wasm exceptions")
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
			if table == nil || depth-next.immediates[0] != loop || beforeLast.op != opI32Const || !last.is(opLocalSet, 0) {
				break
			}
			target := tableDepth - table[min(beforeLast.immediates[0], len(table)-1)]
			if target > loop && target <= lastOpen {
				out = out[:len(out)-len(beforeLast.encoded)-len(last.encoded)-len(next.encoded)]
				out = appendNumber(append(out, opBr), depth-target)
			}
		}
		beforeLast, last = last, next
	})
	return out, errors.Join(err, refusal)
}
