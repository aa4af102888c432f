//! A checksum that is the same on every platform and compiler, which `std::hash` does not promise.

/// 64-bit FNV-1a over little-endian words.
pub(crate) struct Checksum(u64);

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

impl Checksum {
    pub fn new() -> Self {
        Self(FNV_OFFSET_BASIS)
    }

    pub fn add(&mut self, word: impl Into<u64>) {
        for byte in word.into().to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}
