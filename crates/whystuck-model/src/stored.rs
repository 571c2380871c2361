//! Structs that are stored in bundles.

/// Declares structs that are stored in bundles. A field that an older bundle lacks takes its default.
macro_rules! stored {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        $item
    )*};
}

pub(crate) use stored;
