//! The library for JavaScript. `package/index.ts` gives these functions their public form.

mod boards;
mod failure;
mod moves;
mod request;
mod solutions;
