//! Times the exact odds, and the simulation that they replace: `cargo bench --bench odds`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};
use lyrica::Duel;

const TYPICAL_DUEL: &str = "p1=samurai&p1_health=80&p1_attack=77&p1_defence=37&p1_speed=70\
    &p1_evade=0.35&p2=brawler&p2_health=95&p2_attack=70&p2_defence=45&p2_speed=50&p2_evade=0.32";

/// Rolled stats with next to no damage: long fights with the most states.
const SLOW_MIXES: [(&str, &str); 3] = [
    ("weak ninja", "p1=ninja&p2=samurai&p1_attack=41"),
    ("armoured samurai", "p1=ninja&p2=samurai&p2_defence=79"),
    (
        "two armoured samurai",
        "p1=samurai&p2=samurai&p1_defence=70&p2_defence=70",
    ),
];

fn duel(query: &str) -> Duel {
    Duel::from_query(query).expect("a valid link")
}

fn exact(criterion: &mut Criterion, name: &str, query: &str) {
    let duel = duel(query);
    criterion.bench_function(&format!("exact/{name}"), |bencher| {
        bencher.iter(|| black_box(&duel).odds());
    });
}

/// Times `work` for criterion, and returns the median of its samples in seconds.
fn median_time<T>(criterion: &mut Criterion, name: &str, work: impl Fn() -> T) -> Option<f64> {
    let mut samples = Vec::new();
    let mut group = criterion.benchmark_group("typical duel");
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|runs| {
            let start = Instant::now();
            for _ in 0..runs {
                black_box(work());
            }
            let elapsed = start.elapsed();
            samples.push(elapsed.as_secs_f64() / runs as f64);
            elapsed
        });
    });
    samples.sort_by(f64::total_cmp);
    samples.get(samples.len() / 2).copied()
}

fn exact_against_simulated(criterion: &mut Criterion) {
    let duel = duel(TYPICAL_DUEL);
    let [win, ..] = duel.odds();
    // The normal approximation: 1.96 standard errors are 0.001.
    let battles = ((1.96_f64 / 0.001).powi(2) * win * (1.0 - win)).ceil() as u32;
    let exact = median_time(criterion, "exact", || black_box(&duel).odds());
    let simulated = median_time(criterion, "simulated", || duel.simulate(battles, 1));
    if let (Some(exact), Some(simulated)) = (exact, simulated) {
        println!(
            "Exact odds: {:.1} µs. {battles} battles, for ±0.1% at 95% confidence: {:.0} ms. Ratio: {:.0}.\n",
            exact * 1e6,
            simulated * 1e3,
            simulated / exact
        );
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    exact_against_simulated(&mut criterion);
    let classes = ["ninja", "samurai", "brawler"];
    for (index, p1) in classes.iter().enumerate() {
        for p2 in &classes[index..] {
            let query = format!("p1={p1}&p2={p2}");
            exact(&mut criterion, &format!("{p1} against {p2}"), &query);
        }
    }
    for (name, query) in SLOW_MIXES {
        exact(&mut criterion, name, query);
    }
}
