//! Whole numbers in as few bytes as they need: seven bits a byte, the lowest first.

/// Takes numbers from the front of bytes that may be damaged.
pub(crate) struct Reader<'a>(pub(crate) &'a [u8]);

impl<'a> Reader<'a> {
    #[inline]
    pub(crate) fn number(&mut self) -> Result<u64, String> {
        let (mut number, mut shift) = (0, 0);
        while let ([byte, rest @ ..], ..64) = (self.0, shift) {
            self.0 = rest;
            number |= ((*byte & 0x7f) as u64) << shift;
            if *byte < 0x80 {
                return Ok(number);
            }
            shift += 7;
        }
        Err("expected a number, found one that does not end".into())
    }

    /// Lists that are each led by their length. Their numbers have at most 32 bits.
    pub(crate) fn lists<const N: usize>(&mut self) -> Result<[Vec<usize>; N], String> {
        let mut lists = [const { Vec::new() }; N];
        for list in &mut lists {
            *list = vec![0; self.length()?];
            for item in list {
                *item = match self.number()? {
                    number @ ..=0xffff_ffff => number as usize,
                    number => return Err(format!("expected a number of 32 bits, found {number}")),
                };
            }
        }
        Ok(lists)
    }

    /// The number of items that follow, each of which takes a byte or more.
    pub(crate) fn length(&mut self) -> Result<usize, String> {
        let (length, left) = (self.number()?, self.0.len());
        let fitting = usize::try_from(length).ok().filter(|&length| length <= left);
        fitting.ok_or_else(|| format!("expected {length} items, found only {left} bytes"))
    }

    pub(crate) fn bytes(&mut self, count: usize) -> Result<&'a [u8], String> {
        let left = self.0.len();
        self.0.split_off(..count).ok_or_else(|| format!("expected {count} bytes, found {left}"))
    }
}
