//! Turns keyword arguments into the command line's options, for clap to check.

use std::{ffi::OsString, path::PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command};
use pgnkit_fields::nearest;
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyBool, PyDict, PyList, PyTuple},
};

use crate::keyword::keyword;

pub(super) fn parse(command: Command, options: Option<&Bound<'_, PyDict>>) -> PyResult<ArgMatches> {
    let known = Vec::from_iter(
        command
            .get_arguments()
            .filter_map(|arg| Some((keyword(arg.get_long()?), arg))),
    );
    let mut words = Vec::new();
    for (name, value) in options.into_iter().flatten() {
        let name: String = name.extract()?;
        let Some((_, arg)) = known.iter().find(|(keyword, _)| *keyword == name) else {
            let meant =
                nearest(&name, known.iter().map(|(keyword, _)| &**keyword)).unwrap_or_default();
            return Err(PyTypeError::new_err(format!(
                "no option is named '{name}'; the nearest is '{meant}'"
            )));
        };
        if !value.is_none() {
            words.extend(words_for(arg, &name, &value)?);
        }
    }
    command.try_get_matches_from(words).map_err(|error| {
        // What follows an empty line is about the shell's command.
        let message = error.to_string();
        let cause = message.split("\n\n").next().unwrap_or_default();
        PyValueError::new_err(cause.trim_start_matches("error: ").trim_end().to_owned())
    })
}

fn words_for(arg: &Arg, name: &str, value: &Bound<'_, PyAny>) -> PyResult<Vec<OsString>> {
    let option = format!("--{}", arg.get_long().unwrap_or_default());
    let wrong_type = |value: &Bound<'_, PyAny>, wanted: &str| {
        let found = value
            .get_type()
            .name()
            .map_or(String::new(), |name| name.to_string());
        PyTypeError::new_err(format!("'{name}' takes {wanted}, not {found}"))
    };
    let is_flag = !arg.get_action().takes_values();
    let needs_no_value = is_flag
        || arg
            .get_num_args()
            .is_some_and(|count| count.min_values() == 0);
    match value.extract::<bool>() {
        Ok(is_on) if needs_no_value => return Ok(Vec::from_iter(is_on.then(|| option.into()))),
        _ if is_flag => return Err(wrong_type(value, "True or False")),
        _ => {}
    }
    let text = |value: &Bound<'_, PyAny>| match value.extract::<PathBuf>() {
        Ok(text) => Ok(text.into_os_string()),
        Err(_) if value.extract::<f64>().is_ok() && !value.is_instance_of::<PyBool>() => {
            Ok(value.str()?.to_string().into())
        }
        Err(_) => Err(wrong_type(value, "text or a number")),
    };
    let mut texts: Vec<OsString> =
        match value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
            true => value
                .try_iter()?
                .map(|item| text(&item?))
                .collect::<PyResult<_>>()?,
            false => vec![text(value)?],
        };
    if texts.is_empty() {
        return pgnkit::check_empty_list(name)
            .map(|()| texts)
            .map_err(PyValueError::new_err);
    }
    if !matches!(arg.get_action(), ArgAction::Append) {
        texts = vec![texts.join(",".as_ref())];
    }
    Ok(texts
        .into_iter()
        .map(|text| [option.clone().into(), text].join("=".as_ref()))
        .collect())
}
