// Package cipher is a stand-in; see package standin.
package cipher

//revive:disable:exported

type AEAD interface {
	NonceSize() int
	Seal(dst, nonce, text, extra []byte) []byte
	Open(dst, nonce, text, extra []byte) ([]byte, error)
}

func NewGCM(any) (AEAD, error)
