// Package sha1 is a stand-in; see package standin.
package sha1

import "hash"

//revive:disable:exported

func New() hash.Hash
func Sum([]byte) [20]byte
