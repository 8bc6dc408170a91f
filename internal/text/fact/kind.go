package fact

// A Kind is a key of the files in package words. Its parts are joined by dots,
// and the kinds that share their first parts are a family.
//
// Each kind that logic tests for has a constant below. The others are only ever
// said, or listed in a table that gives each a weight or a group. Tests hold all
// of those literals to the sentences.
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
	Kept              Kind = "notice.kept"
	ReplacedByExample Kind = "notice.cases-replaced.example"
	ReplacedByFailing Kind = "notice.cases-replaced.failing"
)

// Downloading is the family of the compiler's downloads.
const Downloading Kind = "stage.downloading"

// Remarks on a source.
const (
	SwallowedLine    Kind = "remark.swallowed-line"
	Freopen          Kind = "remark.freopen"
	WindowsFormat    Kind = "remark.windows-format"
	NoMain           Kind = "remark.no-main"
	Undefined        Kind = "remark.undefined"
	FileOrPipe       Kind = "remark.file-or-pipe"
	Unset            Kind = "remark.unset"
	UnsetVariable    Kind = "remark.unset-variable"
	NoAmpersand      Kind = "remark.no-ampersand"
	HiddenGlobal     Kind = "remark.hidden-global"
	NotCalled        Kind = "remark.not-called"
	PrintedAddress   Kind = "remark.printed-address"
	VoidMain         Kind = "remark.void-main"
	MainType         Kind = "remark.main-type"
	EmptyBody        Kind = "remark.empty-body"
	BadAccessMatters Kind = "remark.stray-matters"
)

// AssignsBraces is an error in C, but not in C++.
const AssignsBraces Kind = "plain.braces-after-equals"

// TooMuchToCompile is a limit.
const TooMuchToCompile Kind = "limit.compiler"

// Crashes.
const (
	Thrown        Kind = "crash.exception"
	NoStatus      Kind = "crash.void-main"
	ReturnedLocal Kind = "crash.returned-local"
	FullStack     Kind = "crash.stack"
	LargeLocal    Kind = "crash.large-local"
)

// Accesses outside an array that name the array and the index.
const (
	ReadAtBadIndex    Kind = "stray.read-index"
	WroteAtBadIndex   Kind = "stray.write-index"
	CrashedAtBadIndex Kind = "crash.write-index"
)

// Uses of memory that is gone.
const (
	UsedAfterEnd  Kind = "stray.after-end"
	UsedAfterFree Kind = "stray.after-free"
)

// What an edit has shown.
const (
	NeedsBraces     Kind = "fix.needs-braces"
	WrongNumber     Kind = "fix.number"
	WrongFirstValue Kind = "fix.first-value"
	WrongComparison Kind = "fix.comparison"
	MissingCall     Kind = "fix.no-call"
	ExtraCondition  Kind = "fix.extra-condition"
	ExtraIf         Kind = "fix.extra.if"
	ExtraJump       Kind = "fix.extra.jump"
	Enough          Kind = "fix.enough"
)

// Causes.
const (
	SmallArray    Kind = "cause.small-array"
	CutValue      Kind = "cause.value.cut"
	OnlyExtra     Kind = "cause.extra.only"
	CountedAcross Kind = "cause.count.across"
)

// The boards that an unfinished program may rightly print.
const (
	BoardAsRead Kind = "progress.board.as-read"
	FallenBoard Kind = "progress.board.fallen"
	RightBoard  Kind = "progress.board.right"
)

// Families of what is said of a program, for Is. The values are ids in the
// command's JSON and in stored classes, so they stay when a constant is renamed.
const (
	Advice     Kind = "advice"
	Fix        Kind = "fix"
	Belongs    Kind = "fix.belongs"
	Cause      Kind = "cause"
	Remark     Kind = "remark"
	Crash      Kind = "crash"
	BadAccess  Kind = "stray"
	Misread    Kind = "cause.input"
	Extra      Kind = "cause.extra"
	NeverRan   Kind = "cause.never"
	Endless    Kind = "cause.endless"
	Unwritten  Kind = "cause.unwritten"
	Unfollowed Kind = "cause.unfollowed"
)
