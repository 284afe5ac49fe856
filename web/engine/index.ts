export { R2Error } from './error';
export { loadModule } from './module';
