use crate::support::Sandbox;

#[test]
fn bench_times_the_chosen_cases_and_shows_what_they_found() {
    let sandbox = Sandbox::new();
    let records = sandbox.records("bench detection pixels --device cpu --size 300x200 --seconds 0");
    let cases: Vec<_> = records.iter().map(|record| record["case"].as_str().unwrap()).collect();
    let expected = ["face", "frontalface_default", "200 trees", "integral image"];
    assert_eq!(cases, expected.map(|name| format!("{name}, 300x200")));
    assert!(records.iter().all(|record| record["milliseconds"].as_f64().unwrap() > 0.0));
    assert_eq!(records[0]["found"], "1 faces");

    assert_eq!(sandbox.records("bench --device cpu --size 64x64 --seconds 0 --only integral").len(), 1);
    sandbox.run("bench --seconds=-1").expect(2, "--seconds");
}
