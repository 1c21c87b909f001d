// Package e2e tests and times the real program, in a real window under Xvfb.
package e2e
