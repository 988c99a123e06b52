//! Enums whose values are typed as words.

pub(crate) trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    /// Its word, then any other spelling that is accepted.
    fn spellings(self) -> &'static [&'static str];

    fn word(self) -> &'static str {
        self.spellings()[0]
    }

    fn words() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.word()).collect()
    }

    fn from_word(typed: &str) -> Option<Self> {
        let is_typed = |word: &&str| word.eq_ignore_ascii_case(typed);
        Self::ALL.iter().copied().find(|value| value.spellings().iter().any(is_typed))
    }
}

/// Declares an enum with the spellings of each value: `Grey = "grey" | "gray"`.
macro_rules! choice {
    (
        $(#[$about:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$note:meta])* $value:ident = $($word:literal)|+,)*
        }
    ) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$note])* $value,)*
        }

        impl $crate::base::choice::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$value),*];

            fn spellings(self) -> &'static [&'static str] {
                match self {
                    $(Self::$value => &[$($word),+],)*
                }
            }
        }
    };
}
pub(crate) use choice;
