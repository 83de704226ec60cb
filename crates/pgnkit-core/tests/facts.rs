//! Dates, time controls, names and encodings.

use encoding_rs::Encoding;
use pgnkit_core::{Date, NoDate, Pgn, TimeControl};

#[test]
fn a_date_is_read_unknown_or_no_date() {
    let read = |text| match Date::read(text) {
        Ok(Some(date)) => date.to_string(),
        Ok(None) => "unknown".into(),
        Err(NoDate::Ambiguous) => "ambiguous".into(),
        Err(NoDate::Unreadable) => "no date".into(),
    };
    for (meaning, texts) in [
        (
            "2024-03-09",
            "2024.03.09|2024-03-09|2024/3/9| 2024.3.9|9.3.2024|20240309",
        ),
        (
            "2024-03-09",
            "9 March 2024|Mar 9, 2024|2024-03-09T18:30:00Z|2024.03.09 18:30",
        ),
        ("2024-03-14", "14.03.2024|14/3/2024|3/14/2024"),
        (
            "2024-06",
            "2024.06.??|2024.06|2024.06.00|??.06.2024|June 2024|6/2024",
        ),
        ("2024", "2024|2024.??.??|2024.00.00|2024.??.09|??.??.2024"),
        ("2024-02-29", "2024.02.29"),
        (
            "unknown",
            "|?|??|-|????.??.??|19??.??.??|0000.00.00|????.03.09|??.??.??|00.00.00",
        ),
        ("ambiguous", "3/9/2024|03-09-2024|09.03.24"),
        (
            "no date",
            "2024.13.45|2023.02.29|2024.04.31|soon|2024.03.09.1|12345|7|18:30|²⁰²⁴",
        ),
    ] {
        for text in texts.split('|') {
            assert_eq!(read(text), meaning, "{text}");
        }
    }
}

#[test]
fn speed_counts_forty_increments() {
    for (speed, controls) in [
        (Some("ultrabullet"), "15+0|10.931+0.109"),
        (Some("bullet"), "30|0+1|120+1|*60"),
        (Some("blitz"), "180+0|60+3|40/300"),
        (Some("rapid"), "480|300+5|900+10"),
        (Some("classical"), "1500|40/7200:3600"),
        (
            Some("correspondence"),
            "21600|-|1/86400|1 day per move|3 days per move",
        ),
        (None, "?||0/60|0|-5|G/90|1e300|nan|300+"),
    ] {
        for control in controls.split('|') {
            let read = TimeControl::read(control).map(|read| read.speed().as_str());
            assert_eq!(read, speed, "{control}");
        }
    }
}

#[test]
fn a_clock_gains_its_increment_and_each_new_period() {
    let gains = |control, moves: [u32; 4]| {
        let control = TimeControl::read(control).unwrap();
        moves.map(|nth| control.gain_after(nth).as_secs())
    };
    assert_eq!(gains("180+2", [1, 2, 40, 99]), [2; 4]);
    assert_eq!(gains("40/300", [39, 40, 41, 80]), [0, 300, 0, 300]);
    assert_eq!(
        gains("40/7200:20/3600:900+30", [40, 59, 60, 61]),
        [3600, 0, 900, 30]
    );
    assert_eq!(gains("1/86400", [1, 2, 3, 4]), [0; 4]);
    let daily = TimeControl::read("3 days per move").unwrap();
    assert_eq!(daily, TimeControl::read("1/259200").unwrap());
    assert_eq!(daily.per_move(), daily.base());
}

#[test]
fn a_letter_or_two_are_latin_1_and_prose_is_what_it_looks_like() {
    for (label, texts) in [
        (
            "latin1",
            "Tromsø NOR|Liège BEL|Bodø|Forlì|Saïd|Châlons|Guimarães|Hélène|Logroño|1º Torneo",
        ),
        (
            "latin1",
            "Tromsø ½-½|Tromsø “Open”|Liège – Tromsø|± better|£50|«bon»|Crèvecœur",
        ),
        (
            "latin1",
            "Tromsø, Bærum, Ålesund|Friðrik Ólafsson|Il Bianco può perdere la qualità",
        ),
        (
            "windows-1250",
            "Bílý má převahu|Černý vzdal|Lepší je věž|Világos előnye döntő",
        ),
        (
            "windows-1250",
            "Białe mają przewagę|Czarne się poddały|Łódź|Wrocław",
        ),
        (
            "windows-1250",
            "Gligorić, Matanović, Čačak|Albul câştigă după această mutare",
        ),
        (
            "iso-8859-2",
            "Bílý stojí lépe, černý může vzdát|Białe mają przewagę",
        ),
        (
            "windows-1254",
            "Beyaz üstün, şah kanadı zayıf|Beyaz kazanır|İstanbul",
        ),
        ("windows-1257", "Šiauliai, Panevėžys"),
        ("windows-1251", "Анна|Таль|Белые занимают центр"),
        ("koi8-r", "Белые занимают центр"),
        ("windows-1253", "Αθήνα|Τα λευκά κερδίζουν"),
        ("shift_jis", "羽生|白が優勢です"),
        ("euc-jp", "白が優勢です"),
        ("gbk", "北京|白方优势"),
        ("big5", "白方優勢"),
        ("euc-kr", "백이 유리하다"),
    ] {
        let encoding = Encoding::for_label(label.as_bytes()).unwrap();
        for (text, games) in texts.split('|').flat_map(|text| [(text, 1), (text, 30)]) {
            let file = format!("[Site \"{text}\"]\n\n1. e4 *\n\n").repeat(games);
            let pgn = Pgn::read(&*encoding.encode(&file).0).unwrap();
            let game = pgn.games().next().unwrap().unwrap();
            assert_eq!(game.tags().get("Site"), Some(text), "{label}");
        }
    }
}
