package lab

// kept is what pages remember while the student is elsewhere in the lab. None of it is saved.
type kept struct {
	profile string
	values  map[string]any
}

// Kept returns the active profile's value of this name, which starts as the zero
// value. It lasts until the tab closes or the profile changes.
func Kept[T any](l *Lab, name string) *T {
	if active := l.Store.Active().ID; l.kept.values == nil || l.kept.profile != active {
		l.kept = kept{profile: active, values: map[string]any{}}
	}
	if l.kept.values[name] == nil {
		l.kept.values[name] = new(T)
	}
	return l.kept.values[name].(*T)
}
