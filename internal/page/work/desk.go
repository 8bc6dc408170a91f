package work

// A Desk holds the work that shows. That is the student's own, unless a scratch copy lies on top of it.
type Desk struct {
	*Work
	Own *Work
}

// NewDesk returns one that shows the student's own work.
func NewDesk(own *Work) *Desk { return &Desk{Work: own, Own: own} }

// Lay shows a scratch copy, until Clear.
func (d *Desk) Lay(scratch *Work) { d.Work = scratch }

// Clear shows the student's own work again.
func (d *Desk) Clear() {
	d.Work = d.Own
	d.CatchUp()
}

// NoStorage keeps nothing.
type NoStorage struct{}

// Get finds nothing.
func (NoStorage) Get(string) string { return "" }

// Set drops the value.
func (NoStorage) Set(_, _ string) error { return nil }
