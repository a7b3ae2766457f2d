@import org.merit.reader.page.Words
@import org.merit.reader.store.ReaderProgress
@param org.merit.reader.store.Study study
@param java.util.List<ReaderProgress> readers
!{boolean split = study.design().plan().groups() > 1;}
<div id="progress" class="scroll" data-live="/organiser/studies/${study.id()}/readers" data-every-ms="5000" data-rests-after-ms="600000">
  @if(readers.isEmpty())
    <p class="note">Nobody is invited yet. Preview the study first: most settings are fixed by the first answer.</p>
  @else
    <table class="stacks">
      <thead><tr>
        <th>Reader</th>@if(split)<th>Group</th>@endif<th>Status</th><th>Answered</th>
        <th class="figure">Reading time</th><th>Last answer</th><th><span class="unseen">Link</span></th>
      </tr></thead>
      <tbody>
        @for(ReaderProgress row : readers)
          !{var reader = row.reader(); var resumeAt = row.resumeAt(); var lastAnswer = row.lastAnswer();}
          !{String address = "/organiser/studies/" + study.id() + "/readers/" + reader.id();}
          <tr>
            <th scope="row">${reader.name()} @if(reader.scripted())<span class="badge warn">Scripted</span>@endif</th>
            @if(split)<td>${reader.group()}</td>@endif
            <td class="whole">
              @if(reader.revoked())
                <span class="badge bad">Revoked</span>
              @elseif(row.answered() == row.total())
                <span class="badge good">Done</span>
              @elseif(resumeAt != null)
                Washout before session ${row.session()}<br><span class="note">until ${Words.minute(resumeAt)}</span>
              @elseif(!reader.started() && row.answered() == 0)
                Not started
              @elseif(row.session() == 0)
                Training
              @else
                Session ${row.session()} of ${row.sessions()}
              @endif
            </td>
            <td class="whole"><progress max="${row.total()}" value="${row.answered()}" aria-hidden="true"></progress>${row.answered()} of ${row.total()}</td>
            <td class="figure">@if(lastAnswer != null)${Words.duration(row.readingMs())}@endif</td>
            <td class="whole">@if(lastAnswer != null)${Words.minute(lastAnswer)}@endif</td>
            <td class="figure">
              <a class="button small" href="${address}/relink">New link</a>
              @if(!reader.revoked())
                <a class="button small" href="${address}/revoke">Revoke</a>
              @endif
            </td>
          </tr>
        @endfor
      </tbody>
    </table>
  @endif
</div>
