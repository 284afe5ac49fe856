import { compileModule } from '../../cpp/toolchain/compile.mjs';
import { installPackages } from './packages.mjs';

installPackages();
await compileModule();
// Imported late: it needs the packages that were just installed.
const { writeDist } = await import('./dist.mjs');
await writeDist();
