//go:build !amd64

package train

func fastest() arithmetic { return portable }
