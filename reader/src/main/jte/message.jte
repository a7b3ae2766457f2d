@param String text
<p>${text}</p>
