package patches

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"
)

// A Go program carries tables about each function. The collector needs some. The others only give a
// panic's traceback its files, lines, arguments and inlined calls. Without them it still names each function.

// knownGo is the release whose tables this was written for: see runtime/symtab.go and internal/abi/symtab.go.
const knownGo = "go1.26"

var tablesMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Words of runtime.pcHeader, and of runtime.moduledata.
const (
	headerCount, headerNames, headerUnits, headerSteps, headerFunctions = 1, 4, 5, 7, 8
	moduleNames, moduleFunctionData, moduleEnd                          = 1, 40, 41
)

// Fields of runtime._func, each four bytes. Its step tables, and then its data, follow them.
const (
	fieldStack, fieldFile, fieldLine, fieldStepCount      = 4, 5, 6, 7
	fieldUnit, fieldStartLine, fieldDataCount, fieldCount = 8, 9, 10, 11
)

const (
	stepKinds, dataKinds = 5, 8
	stackMapSteps        = 1              // the one kind of step table that the collector reads
	noData               = math.MaxUint32 // in place of an offset
)

// neededData are a function's maps of pointers, its stack objects and its deferred calls.
var neededData = []int{0, 1, 2, 4}

var errUnknownTables = errors.New("the program's tables are not laid out as " + knownGo + " lays them out")

// dropLines clears, in a Go program's memory, the tables that only a traceback reads. Nothing else moves.
func dropLines(memory []byte) error {
	start := bytes.Index(memory, tablesMagic)
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(nil, uint64(start)))
	if start < 0 || module < 0 {
		return errUnknownTables
	}
	word := func(base, index int) int { return int(binary.LittleEndian.Uint64(memory[base+8*index:])) }
	place := func(index int) int { return start + word(start, index) }
	functions, dataStart, dataEnd := place(headerFunctions), word(module, moduleFunctionData), word(module, moduleEnd)
	if word(module, moduleNames) != place(headerNames) || dataStart < functions || dataEnd < dataStart {
		return errUnknownTables
	}
	clear(memory[place(headerUnits):place(headerSteps)]) // The names of files.
	steps, needed := repack(memory[place(headerSteps):functions]), map[uint32]bool{}
	for i := range word(start, headerCount) {
		function := fields(memory[functions+int(fields(memory[functions:]).get(2*i+1)):])
		if err := function.trim(steps, needed); err != nil {
			return err
		}
	}
	// What follows the last function's data is not known to be its own, so that stays.
	for offsets := slices.Sorted(maps.Keys(needed)); len(offsets) > 1; offsets = offsets[1:] {
		if !needed[offsets[0]] {
			clear(memory[dataStart:dataEnd][offsets[0]:offsets[1]])
		}
	}
	return nil
}

type fields []byte

func (f fields) get(index int) uint32        { return binary.LittleEndian.Uint32(f[4*index:]) }
func (f fields) set(index int, value uint32) { binary.LittleEndian.PutUint32(f[4*index:], value) }

// trim leaves a function only the tables that it needs, and notes whether the data at each offset is among them.
func (f fields) trim(steps *stepTables, needed map[uint32]bool) error {
	stepCount, dataCount := int(f.get(fieldStepCount)), int(f.get(fieldDataCount)>>24)
	if stepCount > stepKinds || dataCount > dataKinds {
		return errUnknownTables
	}
	f.set(fieldStack, steps.keep(f.get(fieldStack)))
	for _, field := range []int{fieldFile, fieldLine, fieldUnit, fieldStartLine} {
		f.set(field, 0)
	}
	for kind := range stepCount {
		if field := fieldCount + kind; kind == stackMapSteps {
			f.set(field, steps.keep(f.get(field)))
		} else {
			f.set(field, 0)
		}
	}
	for kind := range dataCount {
		field, isNeeded := fieldCount+stepCount+kind, slices.Contains(neededData, kind)
		if offset := f.get(field); offset != noData {
			needed[offset] = needed[offset] || isNeeded
		}
		if !isNeeded {
			f.set(field, noData)
		}
	}
	return nil
}

// stepTables are being written over with only those that are kept. Offset 0 means none.
type stepTables struct {
	old, kept []byte
	moved     map[uint32]uint32
}

func repack(tables []byte) *stepTables {
	old := bytes.Clone(tables)
	clear(tables)
	return &stepTables{old, tables[:1], map[uint32]uint32{0: 0}}
}

func (s *stepTables) keep(offset uint32) uint32 {
	if _, kept := s.moved[offset]; !kept {
		table := s.old[offset:]
		s.moved[offset], s.kept = uint32(len(s.kept)), append(s.kept, table[:stepsLength(table)]...)
	}
	return s.moved[offset]
}

// stepsLength measures a list of pairs of numbers, which ends at a zero in place of any pair but the first.
func stepsLength(steps []byte) int {
	rest := bytes.NewBuffer(steps)
	for first := true; number(rest) != 0 || first; first = false {
		number(rest)
	}
	return len(steps) - rest.Len()
}
