package checks

import "retrylab/exercises/words"

var (
	nameError   = raised("NameError")
	typeError   = raised("TypeError")
	miscounted  = says("positional argument", "arguments, got", "argument, got", " given)")
	unsupported = says("unreachable", "ot supported", "does not support")
	aNumber     = says("'int' object is not iterable", "'float' object is not iterable")
)

// runningAdvice is for an exception in code that compiled.
var runningAdvice = []adviceRule{
	{all(has("raise"), not(nameError), not(typeError)), words.New("advice.ownRaise"), "try"},
	{all(nameError, says("name 'null'", "name 'NULL'", "name 'nil'")), words.New("advice.null"), "is"},
	{all(nameError, says("forget to import")), words.New("advice.import"), "import"},
	{nameError, words.New("advice.name"), ""},
	{raised("UnboundLocalError"), words.New("advice.unbound"), ""},
	{all(typeError, says("for ^")), words.New("advice.caret"), "power"},
	{all(typeError, says("for |")), words.New("advice.bar"), "and-or"},
	{all(typeError, says("for &")), words.New("advice.ampersand"), "and-or"},
	{all(aNumber, has("for"), not(has("range ("))), words.New("advice.range"), "for"},
	{all(aNumber, has("min (", "max (")), words.New("advice.minValues"), "min"},
	{all(typeError, says("'in <string>'")), words.New("advice.inText"), "in"},
	{all(typeError, says("argument of type"), has("in")), words.New("advice.inGroup"), "in"},
	{all(typeError, says("NoneType")), words.New("advice.none"), "return"},
	{all(typeError, says("not callable")), words.New("advice.notCallable"), ""},
	{all(typeError, says("unexpected keyword argument")), words.New("advice.keyword"), ""},
	{all(typeError, says("POST data should be bytes")), words.New("advice.encode"), ""},
	{all(typeError, miscounted), words.New("advice.argumentCount"), ""},
	{typeError, words.New("advice.mixedTypes"), ""},
	{all(raised("AttributeError"), says("'NoneType'")), words.New("advice.noneAttribute"), "is"},
	{raised("AttributeError"), words.New("advice.attribute"), ""},
	{all(raised("KeyError"), has("[")), words.New("advice.key"), "dict"},
	{raised("IndexError"), words.New("advice.index"), ""},
	{raised("ValueError"), words.New("advice.value"), "try"},
	{raised("ZeroDivisionError"), words.New("advice.zero"), ""},
	{all(raised("OverflowError"), says("index-sized", "too long")), words.New("advice.hugeSequence"), ""},
	{all(raised("OverflowError"), says("float", "math range", "Result")), words.New("advice.floatOverflow"), "power"},
	{all(raised("RuntimeError"), says("new thread")), words.New("advice.threads"), ""},
	{all(raised("OSError"), unsupported), words.New("advice.noNetwork"), ""},
	{raised("ZoneInfoNotFoundError"), words.New("advice.zone"), ""},
	{raised("RecursionError"), recursionAdvice, ""},
	{raised("MemoryError"), memoryAdvice, ""},
	{raised("ModuleNotFoundError"), words.New("advice.module"), "import"},
	{all(raised("AssertionError"), has("assert")), words.New("advice.assert"), ""},
}
