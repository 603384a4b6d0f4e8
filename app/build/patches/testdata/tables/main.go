// Command tables leans on all that reads a program's tables: the collector, growing stacks, panics and reflection.
package main

import (
	"fmt"
	"os"
	"reflect"
	"runtime"
)

type node struct {
	next  *node
	value int
}

func (n node) String() string { return fmt.Sprint("node ", n.value) }

func (n node) Plus(other *node) int { return descend(2000, other) + n.value }

// descend keeps pointers only on a stack that grows, and collects at the bottom.
func descend(depth int, list *node) int {
	if depth == 0 {
		runtime.GC()
		return 0
	}
	local := node{&node{list, depth}, 1}
	defer func() { local.value++ }()
	return descend(depth-1, &local) + local.next.value + len(make([]int, depth%50))
}

func recovered(work func()) (why any) {
	defer func() { why = recover() }()
	work()
	return nil
}

func main() {
	if len(os.Args) > 1 {
		panic(os.Args[1])
	}
	results := make(chan int)
	for depth := range 8 {
		go func() { results <- descend(3000+depth, nil) }()
	}
	sum := 0
	for range 8 {
		sum += <-results
	}
	made := reflect.MakeFunc(reflect.TypeOf(descend), func(in []reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.ValueOf(descend(int(in[0].Int()), in[1].Interface().(*node)))}
	}).Interface().(func(int, *node) int)
	method := reflect.ValueOf(node{value: 7}).MethodByName("Plus").Interface().(func(*node) int)
	fmt.Println(sum, made(5000, &node{}), method(&node{}), fmt.Stringer((*node)(nil)))
	fmt.Println(recovered(func() { _ = []int{}[sum] }), recovered(func() { panic("asked") }))
}
