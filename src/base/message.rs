//! Something to be said, as data. It becomes words only where its reader's language is known.

/// Names a phrase that has no blanks. Like a message's id, it is always written out whole, so that
/// a test can hold each against the wording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key(pub &'static str);

/// A phrase with a value for each of its blanks. Write one with `message!`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Arg {
    Text(String),
    /// It can choose between singular and plural.
    Count(usize),
    /// Further messages, which are said with commas between them.
    Phrases(Vec<Message>),
}

/// `message!("kit-table", n = 3)`
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::message::Message {
            id: $id,
            args: vec![$((stringify!($name), $value.into())),*],
        }
    };
}
pub(crate) use message;

impl Message {
    /// Whether it, or a phrase inside it, has this `file`.
    pub fn names_file(&self, file: &str) -> bool {
        self.args.iter().any(|(blank, arg)| match arg {
            Arg::Text(text) => *blank == "file" && text == file,
            Arg::Count(_) => false,
            Arg::Phrases(inner) => inner.iter().any(|phrase| phrase.names_file(file)),
        })
    }
}

impl From<Key> for Message {
    fn from(Key(id): Key) -> Self {
        Self { id, args: Vec::new() }
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Arg {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Phrases(vec![message])
    }
}

impl From<Key> for Arg {
    fn from(key: Key) -> Self {
        Message::from(key).into()
    }
}

impl From<Vec<Message>> for Arg {
    fn from(messages: Vec<Message>) -> Self {
        Self::Phrases(messages)
    }
}
