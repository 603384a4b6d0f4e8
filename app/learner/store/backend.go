package store

// Backend is durable storage shared by every tab: text records by key. It decides nothing.
// Its callbacks may come at any later time, or never, but not concurrently.
type Backend interface {
	// Read reports the records whose keys are in any of the ranges.
	Read(ranges []Range, done func(records map[string]string, err error))
	// Update is one transaction: it reads the ranges, makes all of the puts that decide returns
	// or none, and tells the other tabs their keys. If it has to start over, it asks decide again.
	Update(ranges []Range, decide func(records map[string]string) []Put, done func(error))
	// Journal at once notes a text in place of this tab's last one. An empty text is no note.
	Journal(text string)
	// Journals gives the notes that other tabs have left, by name.
	Journals() map[string]string
	DropJournal(name string)
	// Listen names the store that hears about other tabs and about this one closing.
	Listen(Listener)
	// TabProfile is the profile that this tab used before it was reloaded, if any.
	TabProfile() string
	SetTabProfile(id string)
}

// Listener is what a Backend tells its store.
type Listener struct {
	Changed func(keys []string) // another tab wrote these keys
	Late    func()              // a request has had no answer for some seconds in which the tab was awake
	Resumed func()              // this tab slept, and may have missed anything
	Leaving func()              // this tab may be closed without further warning
}

// Range is the keys from From up to, but not including, To.
type Range struct{ From, To string }

// Put sets one record, or removes it if Record is empty.
type Put struct {
	Key    string
	Record string
	CopyOf string // in place of Record: the key whose value was read, which need not even be text
}

const afterAll = "\uffff"

func exactly(key string) Range  { return Range{key, key + "\x00"} }
func under(prefix string) Range { return Range{prefix, prefix + afterAll} }

func (r Range) holds(key string) bool { return r.From <= key && key < r.To }

// nowhere is a Backend that is empty and forgets what it is given.
type nowhere struct{}

func (nowhere) Read(_ []Range, done func(map[string]string, error))                 { done(nil, nil) }
func (nowhere) Update(_ []Range, _ func(map[string]string) []Put, done func(error)) { done(nil) }
func (nowhere) Journal(string)                                                      {}
func (nowhere) Journals() map[string]string                                         { return nil }
func (nowhere) DropJournal(string)                                                  {}
func (nowhere) Listen(Listener)                                                     {}
func (nowhere) TabProfile() string                                                  { return "" }
func (nowhere) SetTabProfile(string)                                                {}
