//! Checks what pictures hold, where and for how long, without drawing them.

mod comments;
mod layout;
mod pace;
mod picture;
mod scene;
mod truth;
