//! Small inputs of the kinds that other programs have got wrong, each with its right result.

#[test]
fn every_case_gives_its_result() {
    crate::common::check_cases("numbers");
}
