@param org.merit.reader.store.Study study
<span class="${study.open() ? "badge good" : "badge"}">${study.open() ? "Open" : "Closed"}</span>
