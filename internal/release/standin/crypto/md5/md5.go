// Package md5 is a stand-in; see package standin.
package md5

import "hash"

//revive:disable:exported

func New() hash.Hash
