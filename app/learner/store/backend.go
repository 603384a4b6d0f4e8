package store

// Backend is durable storage shared by every tab: text records by key. Its
// callbacks may come at any later time, or never, but not concurrently.
type Backend interface {
	// Read reports the records whose keys are in any of the ranges.
	Read(ranges []Range, done func(records map[string]string, err error))
	// Write applies all of the writes or none, tells the other tabs, and
	// reports the Aside keys that it had to use.
	Write(writes []Write, done func(asides []string, err error))
	// Journal at once notes writes that this tab may not live to finish, in
	// place of those it noted before. They are applied on the next visit.
	Journal(writes []Write)
	// Listen names the store that hears about other tabs and about this one closing.
	Listen(Listener)
	// TabProfile is the profile that this tab used before it was reloaded, if any.
	TabProfile() string
	SetTabProfile(id string)
}

// Listener is what a Backend tells its store.
type Listener struct {
	Changed func(keys []string) // another tab wrote these keys
	Resumed func()              // this tab slept, and may have missed anything
	Leaving func()              // this tab may be closed without further warning
}

// Range is the keys from From up to, but not including, To.
type Range struct{ From, To string }

// Write sets one record, or removes it if Record is empty. If the stored record
// is none of Over, this tab has not seen it, so it is first moved to Aside.
// Without an Aside it is simply replaced.
type Write struct {
	Key    string
	Record string
	Over   []string
	Aside  string
	// Damaged is the unreadable record known to be there. Unlike other unseen
	// records, it is not newer work, so it gives way even to a journalled write.
	Damaged string
}

const afterAll = "\uffff"

func exactly(key string) Range  { return Range{key, key + "\x00"} }
func under(prefix string) Range { return Range{prefix, prefix + afterAll} }

func (r Range) holds(key string) bool { return r.From <= key && key < r.To }

// nowhere is a Backend that is empty and forgets what it is given.
type nowhere struct{}

func (nowhere) Read(_ []Range, done func(map[string]string, error)) { done(nil, nil) }
func (nowhere) Write(_ []Write, done func([]string, error))         { done(nil, nil) }
func (nowhere) Journal([]Write)                                     {}
func (nowhere) Listen(Listener)                                     {}
func (nowhere) TabProfile() string                                  { return "" }
func (nowhere) SetTabProfile(string)                                {}
