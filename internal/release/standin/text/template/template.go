// Package template is a stand-in; see package standin.
package template

import "io"

//revive:disable:exported

type Template interface {
	Parse(string) (Template, error)
	Execute(io.Writer, any) error
}

func New(string) Template
func Must(Template, error) Template
