// Package bench times the lab in a real browser beside a stock Pyodide page.
// Run it with `make bench`; docs/performance.md gives the method.
package bench
