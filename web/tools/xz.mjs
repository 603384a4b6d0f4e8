// Packs standard input as xz, at the 7-Zip settings given as arguments.
import { buffer } from "node:stream/consumers";
import SevenZip from "7z-wasm";

const sevenZip = await SevenZip({ print() {} });
sevenZip.FS.writeFile("in", await buffer(process.stdin));
sevenZip.callMain(["a", "-txz", "-mcheck=4", "-mmt=off", ...process.argv.slice(2), "out.xz", "in"]);
process.stdout.write(sevenZip.FS.readFile("out.xz"));
