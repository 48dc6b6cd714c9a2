use super::*;

fn file(drafts: &[Draft; 2], seed: u64, rows: u32) -> String {
    let mut sheet = Sheet::new(drafts, seed);
    sheet.write_to(rows / 2);
    sheet.write_to(rows);
    String::from_utf8(sheet.bytes().to_vec()).unwrap()
}

fn records(file: &str) -> Vec<csv::StringRecord> {
    let reader = csv::Reader::from_reader(file.as_bytes());
    reader.into_records().map(Result::unwrap).collect()
}

/// The cell that a warrior of this name gets.
fn cell_for(name: &str) -> String {
    let mut drafts = drafts("");
    drafts[0].name = Some(Name::new(name).unwrap());
    records(&file(&drafts, 1, 1))[0][1].to_owned()
}

#[test]
fn the_file_is_marked_as_utf8_and_has_a_header() {
    let file = file(&drafts("p1=ninja&p2=samurai&p1_name=Zoë"), 42, 2);
    let lines: Vec<&str> = file
        .strip_prefix('\u{feff}')
        .unwrap()
        .split("\r\n")
        .collect();
    assert_eq!(
        lines[0].replace('"', ""),
        "battle,p1_name,p1_class,p1_health,p1_attack,p1_defence,p1_speed,p1_evade,\
         p2_name,p2_class,p2_health,p2_attack,p2_defence,p2_speed,p2_evade,\
         first,attacks,winner,p1_health_left,p2_health_left"
    );
    assert_eq!(
        lines[1..],
        [
            r#"1,"Zoë","Ninja",51,69,21,96,0.42,"Noboru","Samurai",64,79,38,67,0.40,"p1",2,"p2",0,64"#,
            r#"2,"Zoë","Ninja",52,60,27,96,0.44,"Chiyo","Samurai",82,77,39,70,0.37,"p1",8,"p2",0,40"#,
            "",
        ]
    );
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn each_row_tells_of_that_battle_of_the_trial(
        drafts in prop::array::uniform2(any_draft(0.5)),
        seed in any::<u64>(),
    ) {
        let (trial, rows) = (played(&drafts, seed, 9), records(&file(&drafts, seed, 9)));
        prop_assert_eq!(rows.len(), 9);
        for (number, row) in (1..).zip(rows) {
            let battle = Bout::new(drafts.clone(), trial.seed_of(number)).play();
            let last = battle.attacks.last().unwrap();
            prop_assert_eq!(row[0].parse(), Ok(number));
            for (seat, warrior) in battle.warriors.iter().enumerate() {
                let at = 1 + 7 * seat;
                prop_assert_eq!(&row[at], warrior.name.as_str());
                prop_assert_eq!(Class::from_id(&row[at + 1]), Some(warrior.class));
                for stat in Stat::ALL {
                    prop_assert_eq!(stat.parse(&row[at + 2 + stat as usize]), Ok(Some(warrior.stats[stat])));
                }
                prop_assert_eq!(row[18 + seat].parse(), Ok(last.after[seat].health));
            }
            prop_assert_eq!(&row[15], battle.attacks[0].attacker.id());
            prop_assert_eq!(row[16].parse(), Ok(battle.attacks.len()));
            prop_assert_eq!(&row[17], trial.outcome_of(number).unwrap().id());
        }
    }
}

#[test]
fn a_name_that_a_spreadsheet_would_work_out_or_convert_stays_text() {
    let formulas = [
        "=1+1", "+Al", "-Al", "@SUM(A1)", "＝1+1", "#N/A", "=\"a\",1",
    ];
    let values = [
        "007", "1/2", "50%", "$5", "(5)", "1e5", "12:30 pm", "Mar 1", "1-Sept", "True",
    ];
    for name in formulas.into_iter().chain(values) {
        assert_eq!(cell_for(name), format!("'{name}"));
    }
    assert_eq!(cell_for("Al;=1+1; @x"), "Al;'=1+1;' @x");
}

#[test]
fn any_other_name_is_written_as_it_is() {
    for name in [
        "Zoë",
        "May",
        "R2D2",
        "P1",
        "A1",
        "M3",
        "Agent 47",
        "7 Samurai",
        "Al, \"the Ox\"",
        "O'Neil",
        "a;b",
        "a=b",
        "מירי",
        "影",
        "🐉",
    ] {
        assert_eq!(cell_for(name), name);
    }
}
