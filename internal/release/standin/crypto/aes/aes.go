// Package aes is a stand-in; see package standin.
package aes

//revive:disable:exported

func NewCipher([]byte) (any, error)
