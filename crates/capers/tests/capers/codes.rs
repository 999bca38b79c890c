//! Reading and writing codes.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skoolyard_capers::code_of_date;
use skoolyard_content::caper::{Code, Deal};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_code_is_read_however_it_is_typed(seed: u64) {
        let code = Code::of_seed(seed);
        let written = code.to_string();
        for typed in [written.to_lowercase(), written.replace('-', ""), written.replace('-', " "), written] {
            prop_assert_eq!(typed.parse(), Ok(code));
        }
    }

    #[test]
    fn any_one_wrong_letter_is_caught(seed: u64, place in 0..Code::LENGTH, letter in "[A-Z0-9é]") {
        let right = Code::of_seed(seed).to_string().replace('-', "");
        let mut typed = right.clone();
        typed.replace_range(place..=place, &letter);
        prop_assert_eq!(typed.parse::<Code>().is_ok(), typed == right);
    }

    #[test]
    fn whatever_is_read_as_a_deal_is_written_as_the_same(text in "([B-D]{5,7}|.{0,8})(\\+.{0,4}){0,3}") {
        if let Ok(deal) = text.parse::<Deal>() {
            prop_assert_eq!(deal.to_string().parse(), Ok(deal));
        }
    }
}

#[test]
fn a_date_has_the_code_that_it_has_in_every_release() {
    assert_eq!(code_of_date(jiff::civil::date(2027, 1, 2)), Code::of_seed(20_270_102));
    assert_eq!(Code::of_seed(20_270_102).to_string(), "MVQ-VZG");
}
