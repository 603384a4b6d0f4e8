package browsertest

import (
	"os"
	"path/filepath"

	"github.com/go-rod/rod/lib/proto"

	"retrylab/app/build/toolchain"
)

// Resize sets the window's size in CSS pixels.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	size := proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 1}
	must(p.t, p.Rod.SetViewport(&size))
}

// Dark chooses the dark or the light colour scheme.
func (p *Page) Dark(dark bool) {
	p.t.Helper()
	scheme := map[bool]string{true: "dark", false: "light"}[dark]
	must(p.t, proto.EmulationSetEmulatedMedia{
		Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	}.Call(p.Rod))
}

// Screenshot saves the whole page as a PNG.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	p.ScreenshotOf("html", path)
}

// ScreenshotOf saves the first match as a PNG.
func (p *Page) ScreenshotOf(selector, path string) {
	p.t.Helper()
	p.front()
	p.WaitFor(selector)
	p.Eval(`scrollTo({ top: 0, behavior: "instant" })`)
	p.Settle()
	box := p.Eval(`document.querySelector(%s).getBoundingClientRect().toJSON()`, selector)
	shot, err := proto.PageCaptureScreenshot{CaptureBeyondViewport: true, Clip: &proto.PageViewport{
		X: box.Get("x").Num(), Y: box.Get("y").Num(),
		Width: box.Get("width").Num(), Height: box.Get("height").Num(), Scale: 1,
	}}.Call(p.Rod)
	must(p.t, err)
	must(p.t, os.WriteFile(path, shot.Data, 0o644))
}

// Axe fails the test for each accessibility rule that the page breaks now.
func (p *Page) Axe() {
	p.t.Helper()
	p.front()
	if !p.Eval(`"axe" in globalThis`).Bool() {
		root, err := toolchain.Root()
		must(p.t, err)
		script, err := os.ReadFile(filepath.Join(root, "web", "node_modules", "axe-core", "axe.min.js"))
		must(p.t, err)
		p.Eval(string(script) + ";0")
	}
	violations := p.Eval(`axe.run({ iframes: false, preload: false, resultTypes: ["violations"],
		rules: { "target-size": { enabled: true } } })
		.then(({ violations }) => violations.flatMap(({ id, nodes }) =>
			nodes.slice(0, 3).map((node) => id + " at " + node.target + ": " + node.failureSummary)))`)
	for _, violation := range violations.Arr() {
		p.t.Errorf("axe, on %s: %s", p.Eval(`location.href`).Str(), violation.Str())
	}
}

// FitsWidth fails the test if the page scrolls sideways.
func (p *Page) FitsWidth() {
	p.t.Helper()
	if extra := p.Eval(`document.documentElement.scrollWidth - document.documentElement.clientWidth`).Int(); extra > 0 {
		p.t.Errorf("%s is %d px too wide", p.Eval(`location.href`).Str(), extra)
	}
}
