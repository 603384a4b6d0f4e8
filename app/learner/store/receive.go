package store

import (
	"slices"
	"strings"

	"retrylab/app/learner/work"
	"retrylab/exercises/words"
)

// File is someone's work from outside.
type File struct {
	Name string // its author's, if it has one
	Sum  string // the same for the same file
	// Onto gives the work that results from adding the file to current. It changes nothing.
	Onto func(current *work.Work) (*work.Work, error)
}

// Outcome is what came of offering a File.
type Outcome int

// The outcomes of Receive.
const (
	Refused  Outcome = iota + 1 // see Receipt.Err
	Asks                        // nothing has changed: Accept or ReceiveApart is the answer
	Opened                      // it has a new profile
	Added                       // it went into a profile that was there
	Repeated                    // a profile already held all of it
)

// Receipt says what became of a File, or what would.
type Receipt struct {
	Outcome  Outcome
	Err      error    // a words.Message
	Profile  Profile  // where the work is, or would go
	Replaced []string // the keys of that profile's work that the file would replace
	Again    bool     // it asks a second time, as that work has changed since the first
	basis    string   // the fingerprint of the work that Replaced is true of
}

// Receive opens a file in a profile of its own. If it may belong to a
// profile that is already here, it asks. Each outcome is one transaction.
func (s *Store) Receive(file File, done func(Receipt)) {
	file.Name = CleanName(file.Name)
	owner, found := s.likelyOwner(file)
	if !found {
		done(s.openApart(file, file.Name))
		return
	}
	s.whenLoaded(owner.ID, func() {
		receipt, result := s.compare(file, owner.ID)
		switch mine := s.works[owner.ID]; {
		case receipt.Outcome == Refused:
		case result.Fingerprint("") == mine.Fingerprint(""):
			receipt.Outcome = Repeated
			s.activate(owner.ID)
		case mine.Empty() && file.Name != "":
			receipt = s.Accept(file, receipt)
		}
		done(receipt)
	})
	s.onChange()
}

// likelyOwner finds the profile that took this file before, or has its name. A file
// with no name may be the active profile's, unless nobody has used that yet.
func (s *Store) likelyOwner(file File) (Profile, bool) {
	all := append([]Profile{s.Active()}, s.Others()...)
	for _, owns := range []func(Profile) bool{
		func(p Profile) bool { return s.about(p.ID).File == file.Sum },
		func(p Profile) bool { return file.Name != "" && strings.EqualFold(p.Name, file.Name) },
		func(p Profile) bool { return file.Name == "" && p.ID == s.active && s.exists(p.ID) },
	} {
		if i := slices.IndexFunc(all, owns); i >= 0 {
			return all[i], true
		}
	}
	return Profile{}, false
}

// compare works out what a file would do to a loaded profile.
func (s *Store) compare(file File, id string) (Receipt, *work.Work) {
	mine := s.works[id]
	result, err := file.Onto(mine)
	if err != nil {
		return Receipt{Outcome: Refused, Err: err}, nil
	}
	receipt := Receipt{Outcome: Asks, Profile: s.profile(id), basis: mine.Fingerprint("")}
	for _, key := range keysOf(mine.Records()) {
		if work.IsWork(key) && mine.Record(key) != result.Record(key) {
			receipt.Replaced = append(receipt.Replaced, key)
		}
	}
	return receipt, result
}

// Accept puts a file into the profile that was asked about, and switches to it.
// If that profile's work has changed since the question, it asks again.
func (s *Store) Accept(file File, asked Receipt) Receipt {
	id := asked.Profile.ID
	if !s.loaded(id) {
		return Receipt{Outcome: Refused, Err: words.New("import.profile-gone")}
	}
	receipt, result := s.compare(file, id)
	if receipt.Again = receipt.basis != asked.basis; receipt.Outcome == Refused || receipt.Again {
		return receipt
	}
	s.batch(func() {
		s.activate(id)
		s.amend(id, func(about *profileRecord) { about.File = file.Sum })
		s.Undoable(words.New("undo.imported"), func() { s.Work().Replace(result) })
	})
	receipt.Outcome = Added
	return receipt
}

// ReceiveApart gives a file a new profile, under a name that no other has.
func (s *Store) ReceiveApart(file File, name string) Receipt {
	if err := s.checkName("", name); err != nil {
		return Receipt{Outcome: Refused, Err: err}
	}
	return s.openApart(file, CleanName(name))
}

func (s *Store) openApart(file File, name string) Receipt {
	result, err := file.Onto(work.New())
	if err != nil {
		return Receipt{Outcome: Refused, Err: err}
	}
	s.batch(func() {
		s.activateNew()
		s.amend(s.active, func(about *profileRecord) { about.Name, about.File = name, file.Sum })
		for key, record := range result.Records() {
			s.Work().Put(key, record)
		}
		work.RecordDownload(s.Work(), file.Name) // They have this very work in a file.
	})
	s.onChange()
	return Receipt{Outcome: Opened, Profile: s.Active()}
}
