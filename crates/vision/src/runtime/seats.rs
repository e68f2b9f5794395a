//! One launch on the buffers of several pictures. OpenCL has no pointers in memory, so each buffer is a parameter.

use kestrel_gpu::Arg;

/// How many pictures a kernel has parameters for.
#[derive(Clone, Copy)]
pub(crate) struct Seats(pub usize);

impl Seats {
    pub const ONE: Self = Self(1);
    pub const MOST: Self = Self(8);

    /// Defines `SEATS`; `EACH(type, name)`, which declares a parameter for each; and `OWN(name, seat)`, which picks one.
    pub fn header(self) -> String {
        let parameters: String = (1..self.0).map(|seat| format!(", type name##_{seat}")).collect();
        let choices: String = (1..self.0).map(|seat| format!("(seat) == {seat} ? name##_{seat} : ")).collect();
        format!(
            "#define SEATS {}\n#define EACH(type, name) type name##_0{parameters}\n#define OWN(name, seat) ({choices}name##_0)\n",
            self.0
        )
    }

    /// The arguments for one `EACH`. Empty seats repeat the buffers of the others.
    pub fn each<'a, T, A: Arg + 'a>(self, taken: &'a [T], buffer: impl Fn(&'a T) -> &'a A) -> Vec<&'a dyn Arg> {
        assert!((1..=self.0).contains(&taken.len()));
        taken.iter().cycle().take(self.0).map(|item| buffer(item) as &dyn Arg).collect()
    }
}
