@param String heading
@param String text
<div class="empty"><p><strong>${heading}</strong></p><p>${text}</p></div>
