package notices

// inPyodide is what is compiled into Pyodide, whose package has no licence files. Review it when Pyodide changes.
var inPyodide = []part{
	{Name: "Pyodide and hiwire", SPDX: "MPL-2.0", Copyright: "Pyodide contributors and Mozilla"},
	{
		Name: "CPython and its standard library", SPDX: "Python-2.0.1",
		Copyright: "2001 Python Software Foundation; 2000 BeOpen.com; " +
			"1995-2001 Corporation for National Research Initiatives; " +
			"1991-1995 Stichting Mathematisch Centrum, Amsterdam",
	},
	{Name: "Emscripten", SPDX: "MIT", Copyright: "2010-2014 Emscripten authors"},
	{Name: "musl", SPDX: "MIT", Copyright: "Rich Felker and others"},
	{Name: "LLVM's compiler-rt, libc++ and libunwind", SPDX: "Apache-2.0", Copyright: "the LLVM contributors"},
	{Name: "libffi", SPDX: "MIT", Copyright: "Anthony Green, Red Hat, Inc. and others"},
	{
		Name: "Expat", SPDX: "MIT",
		Copyright: "1998-2000 Thai Open Source Software Center Ltd and Clark Cooper; Expat maintainers",
	},
	{Name: "HACL*", SPDX: "MIT", Copyright: "INRIA, CMU, Microsoft Corporation and HACL* contributors"},
	{Name: "mpdecimal", SPDX: "BSD-2-Clause", Copyright: "Stefan Krah"},
	{Name: "Mersenne Twister", SPDX: "BSD-3-Clause", Copyright: "1997-2002 Makoto Matsumoto and Takuji Nishimura"},
	{Name: "Zstandard", SPDX: "BSD-3-Clause", Copyright: "Meta Platforms, Inc. and affiliates"},
	{Name: "zlib", SPDX: "Zlib", Copyright: "1995-2024 Jean-loup Gailly and Mark Adler"},
	{Name: "bzip2", SPDX: "bzip2-1.0.6", Copyright: "1996-2010 Julian R Seward"},
	{Name: "liblzma", SPDX: "0BSD", Copyright: "the XZ Utils authors and contributors"},
	{Name: "SQLite", SPDX: "blessing"},
	{Name: "The Unicode Character Database", SPDX: "Unicode-3.0", Copyright: "Unicode, Inc."},
}

// withoutLicenceFile names the authors of npm packages that ship no licence file.
var withoutLicenceFile = map[string]string{
	"xz-decompress": "Tim Perry; Steve Sanderson (xzwasm); 2020 Igalia, S.L. (walloc). " +
		"It holds xz-embedded, by Lasse Collin and Igor Pavlov, which is in the public domain",
}
