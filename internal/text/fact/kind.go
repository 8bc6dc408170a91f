package fact

// A Kind is a key of the files in package words. Its parts are joined by dots,
// and the kinds that share their first parts are a family.
//
// Each kind that logic tests for has a constant below. The others are only ever
// said, and a test in package words holds their literals to the sentences.
type Kind string

// Faults and notes of the reader.
const (
	FifthRow            Kind = "input.fifth-row"
	NoteUTF16           Kind = "note.utf-16"
	NoteCharacter       Kind = "note.character"
	NoteByteOrderMark   Kind = "note.character.byte-order-mark"
	NoteText            Kind = "note.text"
	NotePage            Kind = "note.page"
	NoteSeparator       Kind = "note.separator"
	NoteDecimalPoint    Kind = "note.decimal-point"
	NoteCaseUnderOutput Kind = "note.case-under-output"
)

// Notices.
const (
	ReplacedByExample Kind = "notice.cases-replaced.example"
	ReplacedByFailing Kind = "notice.cases-replaced.failing"
)

// Remarks on a source.
const (
	SwallowedLine  Kind = "remark.swallowed-line"
	Freopen        Kind = "remark.freopen"
	WindowsFormat  Kind = "remark.windows-format"
	FileOrPipe     Kind = "remark.file-or-pipe"
	Unset          Kind = "remark.unset"
	UnsetVariable  Kind = "remark.unset-variable"
	NoAmpersand    Kind = "remark.no-ampersand"
	HiddenGlobal   Kind = "remark.hidden-global"
	NotCalled      Kind = "remark.not-called"
	PrintedAddress Kind = "remark.printed-address"
)

// Thrown is a crash.
const Thrown Kind = "crash.exception"

// Causes.
const (
	MergedTwice      Kind = "cause.merge.twice"
	MergedFromTop    Kind = "cause.merge.from-top"
	MergedPast       Kind = "cause.merge.past"
	WrongSum         Kind = "cause.value.sum"
	NotDoubled       Kind = "cause.lost.not-doubled"
	Sideways         Kind = "cause.sideways"
	PairRefused      Kind = "cause.undone.refused"
	StaleFlag        Kind = "cause.undone.stale-flag"
	NoPairTested     Kind = "cause.undone.no-test"
	PairSkipped      Kind = "cause.undone.skipped"
	TestedTooEarly   Kind = "cause.undone.too-early"
	TileHanging      Kind = "cause.undone.hanging"
	HolesNotCounted  Kind = "cause.count.holes"
	Miscounted       Kind = "cause.count.wrong"
	CountedElsewhere Kind = "cause.count.other-array"
	EndlessRecursion Kind = "cause.endless.recursion"
)

// Families of causes, for Is.
const (
	Causes      Kind = "cause"
	WrongSlides Kind = "cause.slides"
	Undone      Kind = "cause.undone"
	NeverRun    Kind = "cause.never"
	Enough      Kind = "cause.enough"
	Unwritten   Kind = "cause.unwritten"
	Unchanged   Kind = "cause.unchanged"
	Endless     Kind = "cause.endless"
	Unfollowed  Kind = "cause.unfollowed"
)
