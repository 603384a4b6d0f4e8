package notebookfile

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"retrylab/app/learner/work"
)

// MediaType is the type of a notebook file.
const MediaType = "application/x-ipynb+json"

type object = map[string]any

// write returns a Python notebook in format 4.5. The cells' IDs must differ.
func write(cells []FileCell) []byte {
	written := make([]object, len(cells))
	for i, cell := range cells {
		written[i] = object{"id": cell.ID, "cell_type": cell.Kind, "source": lines(cell.Source), "metadata": object{}}
		if cell.Kind == work.CodeCell {
			written[i]["execution_count"], written[i]["outputs"] = nil, outputs(cell.Output)
		}
		if cell.mayFail {
			written[i]["metadata"] = object{"tags": []string{"raises-exception"}}
		}
		if cell.folded {
			written[i]["metadata"] = object{"jupyter": object{"source_hidden": true}}
		}
	}
	notebook := work.Encode(object{
		"nbformat": 4, "nbformat_minor": 5, "cells": written,
		"metadata": object{
			"kernelspec":    object{"name": "python3", "display_name": "Python 3", "language": "python"},
			"language_info": object{"name": "python"},
		},
	})
	var out bytes.Buffer
	_ = json.Indent(&out, []byte(notebook+"\n"), "", " ") // Encode wrote valid JSON.
	return out.Bytes()
}

func lines(source string) []string { return slices.AppendSeq([]string{}, strings.Lines(source)) }

func outputs(output work.Output) []object {
	list := []object{}
	if output.Printed != "" {
		list = append(list, object{"output_type": "stream", "name": "stdout", "text": lines(output.Printed)})
	}
	if output.Value != "" {
		list = append(list, object{
			"output_type": "execute_result", "execution_count": nil, "metadata": object{},
			"data": object{"text/plain": lines(output.Value)},
		})
	}
	if output.Error != "" {
		name, value, _ := strings.Cut(output.Error, ": ")
		list = append(list, object{
			"output_type": "error", "ename": name, "evalue": value, "traceback": []string{output.Error},
		})
	}
	return list
}
