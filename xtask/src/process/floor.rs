//! Runs side by side slow each other down, which could cost a program its verdict. So a run that
//! takes long gets the floor: the others stop, and start again when it has ended.

use std::sync::Mutex;
use std::thread::{self, ThreadId};

use super::lock::locked;

#[derive(Default)]
pub struct Floor {
    holder: Mutex<Option<ThreadId>>,
}

impl Floor {
    pub fn take_if_free(&self) {
        locked(&self.holder).get_or_insert(thread::current().id());
    }

    pub fn is_anothers(&self) -> bool {
        locked(&self.holder).is_some_and(|holder| holder != thread::current().id())
    }

    pub fn give_back(&self) {
        locked(&self.holder).take_if(|holder| *holder == thread::current().id());
    }
}
